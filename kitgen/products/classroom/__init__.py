"""The class set: the game cut down to a lesson, with pages for the teacher."""
