"""Turtle Dice."""
