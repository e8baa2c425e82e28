"""The explanation protocol over XMPP. Only `agents` needs the `xmpp` extra."""
