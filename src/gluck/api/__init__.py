"""What `import gluck` gives: thin doors to the packages beneath, which the commands use too."""
