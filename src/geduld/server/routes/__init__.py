"""All routes, a module for each part of the page. Only `app` imports from here."""
