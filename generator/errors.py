"""The one kind of failure that is the user's to mend."""


class UserError(Exception):
    """A mistake in the input. Its message is one line that names the cause and the cure."""
