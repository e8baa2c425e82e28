"""Facts that an owner states in passing: a price, a sold-out dish, a closed day."""
