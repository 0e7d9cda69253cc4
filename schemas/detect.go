package schemas

import "github.com/turnstate/turnstate/schemas/internal/tree"

func (f *file) documents(docs []*tree.Node) {
	for _, doc := range docs {
		if !doc.Is(tree.List) {
			f.service(doc)
		}
		for _, item := range doc.Items {
			f.service(item)
		}
	}
}
