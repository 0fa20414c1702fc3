"""The HTTP side: chat API, widget, inbox, studio and identity."""
