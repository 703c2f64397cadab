"""Turns solutions/ into what students get."""
