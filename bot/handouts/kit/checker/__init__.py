"""What runs on the pupil's computer. These files are joined into each kit's `hat_check.py`.

So they keep to the standard library of Python 3.8, and hold no k-NN: the expected answers come with the kit.
"""
