"""Holding replies to what /openapi.json says of them."""

import re

import jsonschema_rs


class Description:
    def __init__(self, openapi):
        self._components = openapi["components"]
        for schema in self._components["schemas"].values():
            # Later releases may add fields, so the description is open. Today's must be complete.
            if "properties" in schema:
                schema["additionalProperties"] = False
        self._operations = {
            f"{method.upper()} {path}": operation
            for path, methods in openapi["paths"].items()
            for method, operation in methods.items()
        }
        self._validators = {}
        self.unanswered = set(self._operations)
        """The operations that have not yet given a success."""

    def check(self, reply):
        """An event hook for httpx."""
        reply.read()
        asked = f"{reply.request.method} {reply.request.url.path}"
        (name,) = (n for n in self._operations if re.fullmatch(re.sub("{.*?}", "[^/]+", n), asked))
        responses = self._operations[name]["responses"]
        status = "4XX" if reply.is_client_error else str(reply.status_code)
        if reply.is_success:
            self.unanswered.discard(name)
        if "content" not in responses[status]:
            assert not reply.content, name
            return
        media_type = reply.headers["content-type"].partition(";")[0]
        schema = responses[status]["content"][media_type]["schema"]
        assert schema, f"{name} does not say what it returns"
        if (name, status) not in self._validators:
            rooted = {**schema, "components": self._components}
            self._validators[name, status] = jsonschema_rs.Draft202012Validator(rooted)
        body = reply.json() if media_type == "application/json" else reply.text
        self._validators[name, status].validate(body)
