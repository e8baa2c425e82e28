"""Learning from one example: which short chains of actions give the owner's answer?"""
