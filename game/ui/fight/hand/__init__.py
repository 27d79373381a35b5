"""The hand screen: the picture of the fight, and below it whatever the pilot is asked."""
