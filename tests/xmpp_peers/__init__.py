"""The server and the guest that the XMPP test runs in processes of their own."""
