"""What each page's template is given."""
