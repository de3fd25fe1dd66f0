"""The pages and their static files. A page is the same for everyone: its script asks the API."""

from ordspil.web.pages.routes import PAGES, not_found, router

__all__ = ["PAGES", "not_found", "router"]
