"""Splitting a scene into storeys and rooms, and naming the rooms by what they hold."""
