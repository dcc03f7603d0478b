"""What the server does, one module a job. Each function takes the `Context` first."""
