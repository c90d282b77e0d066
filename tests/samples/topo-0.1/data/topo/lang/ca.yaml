start: "A pel talp!"
