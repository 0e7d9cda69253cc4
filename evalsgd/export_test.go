package evalsgd

import (
	"os"
	"testing"

	"github.com/turnstate/turnstate/models"
)

// ModelUnderTest returns the model in the folder that TURNSTATE_TEST_MODEL
// names, or the default one.
func ModelUnderTest(t testing.TB) *models.Model {
	t.Helper()
	dir := os.Getenv("TURNSTATE_TEST_MODEL")
	if dir == "" {
		return models.Default()
	}
	model, err := models.Load(dir)
	if err != nil {
		t.Fatal("TURNSTATE_TEST_MODEL: ", err)
	}
	return model
}
