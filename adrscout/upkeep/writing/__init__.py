"""What `new` and `index` share: editing a file in place, and the words and markup that they write."""
