"""The interface: actions in, HTML and effects out. It is private, and only `browser` touches the browser."""
