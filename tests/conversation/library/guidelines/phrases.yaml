take_your_time: No rush at all.
