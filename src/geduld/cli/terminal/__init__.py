"""The table of `geduld play`. Like the page, it draws views and leaves the rules to the referee."""
