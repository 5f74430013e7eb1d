"""From a host's event to the context that is added to the conversation. It runs on every prompt: import little."""
