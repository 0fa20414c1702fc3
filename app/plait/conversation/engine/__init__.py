"""Parlant's engine, wired from its parts. The only package that imports Parlant."""
