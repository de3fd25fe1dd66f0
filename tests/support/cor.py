"""Made-up rows in the columns of COR and COR.EXT, with | for the tab."""

COR = """\
COR.90001.110.01|hus||sb.itk.sg.ubest|hus|N
COR.90001.111.01|hus|"bolig|sb.itk.sg.best|huset|N
COR.90001.115.01|hus||sb.itk.sg.best.gen|husets|K
COR.90001.129.01|hus||sb.itk.sms|huse-|N
COR.90002.500.01|Blørfby||prop|Blørfby|N
COR.90003.600.01|blf||fork|blf|N
COR.90004.111.02|sø|vand|sb.fk.sg.best|søn|U
COR.90005.900.01|blørfo||iflerord|blørfo|N
COR.90006.110.01|bzf||sb.itk.sg.ubest|bzf|N
COR.EXT.190001.111.01|blørf||sb|11000001|0|sb.fk.sg.best|blørfen
COR.EXT.190002.110.01|blørfex||sb|11000002|1|sb.fk.sg.ubest|blørfex
"""
