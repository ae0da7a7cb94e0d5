"""The standard mission's set-up, in its ten steps."""
