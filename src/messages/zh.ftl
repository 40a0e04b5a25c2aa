## The server and the store

## Errors

error = 错误：{ $cause }
