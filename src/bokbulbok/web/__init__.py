"""The front end for the phone: what the page calls, with plain data in and worded views out."""
