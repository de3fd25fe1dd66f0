"""Two Danish word games for the browser: Ordkamp and Backword."""
