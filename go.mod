module github.com/turnstate/turnstate

go 1.26.8
