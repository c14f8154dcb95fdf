"""The one reader of users' files. read.py turns a file of any shape into columns; its callers give each a role."""
