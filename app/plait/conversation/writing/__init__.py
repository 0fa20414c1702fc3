"""Has a language model word a reply, and checks what it wrote."""
