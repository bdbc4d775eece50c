"""One page that a class explores offline. Python works out every answer, and the page looks them up."""
