"""What a record turns down. Each way of saying no has a file, and collect.py joins them."""
