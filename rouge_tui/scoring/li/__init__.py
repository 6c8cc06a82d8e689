"""Li, Liu and Zhao (2015): the concepts, their 19 features, and the perceptron that weighs them."""
