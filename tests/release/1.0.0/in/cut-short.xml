<?xml version="1.0" encoding="UTF-8"?>
<roster format="1" name="Cut short"
