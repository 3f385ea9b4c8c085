"""What the trace and the debugger say about one call."""
