"""Finding the faces in a photo as it is added to a kit. A build never imports this package."""
