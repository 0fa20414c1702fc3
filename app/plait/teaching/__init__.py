"""Has a language model write, once, the words that customers use, so that serving needs none."""
