"""Les dessins qui servent à plusieurs écrans."""
