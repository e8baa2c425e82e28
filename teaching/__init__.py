"""An engine that lets owners teach and run their bot from the chat. No models, no I/O."""
