"""Recommendations that can be questioned: the protocol of Ciatto et al. (2023), and its parts."""
