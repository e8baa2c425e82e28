"""Programs that the XMPP test runs in processes of their own."""
