author: Recreativa
# Give an https:// address, and the credits show a button that opens it.
repository: ""
