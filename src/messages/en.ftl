## The server and the store

## Errors

error = error: { $cause }
