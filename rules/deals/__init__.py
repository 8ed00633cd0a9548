"""From a seed to four hands of cards."""
