package postgres

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/turnstate/turnstate/tracker/internal/pgtest"
	"github.com/turnstate/turnstate/tracker/store"
	"github.com/turnstate/turnstate/tracker/store/storetest"
)

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() (store.Store, error) {
		address := pgtest.URL(t)
		return func() (store.Store, error) { return Open(t.Context(), address) }
	})
}

func TestReplicasStartTogether(t *testing.T) {
	address := pgtest.URL(t)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if s, err := Open(t.Context(), address); err != nil {
				t.Error(err)
			} else {
				_ = s.Close()
			}
		})
	}
	group.Wait()
}

func openFixture(t *testing.T) (store.Store, string) {
	address := pgtest.URL(t)
	fixture, err := os.ReadFile("testdata/v1.sql")
	if err != nil {
		t.Fatal(err)
	}
	pgtest.Exec(t, address, string(fixture))
	s, err := Open(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s, address
}

func TestFormats(t *testing.T) {
	s, address := openFixture(t)
	if c, err := s.Load(t.Context(), "a", 0); err != nil || string(c.Setup) != "setup" || string(c.Events[0]) != "event" {
		t.Errorf("format 1 loads as %+v, %v", c, err)
	}
	pgtest.Exec(t, address, "UPDATE turnstate_format SET version = 99")
	if _, err := Open(t.Context(), address); err == nil || !strings.Contains(err.Error(), "format 99") {
		t.Errorf("a later format: %v", err)
	}
}

func TestFullDisk(t *testing.T) {
	s, address := openFixture(t)
	pgtest.Exec(t, address, `
		CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
		CREATE TRIGGER no_room AFTER INSERT ON turnstate_events EXECUTE FUNCTION no_room()`)
	if err := s.Append(t.Context(), "a", store.Entry{Seq: 1, Time: time.Now()}); !errors.Is(err, store.ErrFull) {
		t.Errorf("got %v, want ErrFull", err)
	}
	if c, err := s.Load(t.Context(), "a", 0); err != nil || c.Len != 1 || len(c.Events) != 1 {
		t.Errorf("the failed write left %+v, %v", c, err)
	}
	if err := s.Ping(t.Context()); !errors.Is(err, store.ErrFull) {
		t.Errorf("Ping gives %v, want ErrFull", err)
	}
	if err := s.Delete(t.Context(), "a"); err != nil {
		t.Error(err)
	}
	pgtest.Exec(t, address, "DROP TRIGGER no_room ON turnstate_events")
	if err := s.Ping(t.Context()); err != nil {
		t.Errorf("with room again: %v", err)
	}
}

func TestLibpqParameters(t *testing.T) {
	address := pgtest.URL(t)
	s, err := Open(t.Context(), address+"&keepalives=1&keepalives_idle=30&gssencmode=disable&fallback_application_name=a"+
		"&tcp_user_timeout=9000&client_encoding=UTF8&options=-c%20statement_timeout%3D9s&connect_timeout=9&pool_max_conns=2")
	if err != nil {
		t.Fatal(err)
	}
	_ = s.Close()
	if _, err := Open(t.Context(), address+"&sslcrl=revoked.pem"); err == nil || !strings.Contains(err.Error(), "sslcrl is not supported") {
		t.Errorf("got %v", err)
	}
}

func TestErrorsHideThePassword(t *testing.T) {
	if _, err := Open(t.Context(), "postgres://me:sesame@127.0.0.1:port/db"); err == nil || strings.Contains(err.Error(), "sesame") {
		t.Errorf("got %v", err)
	}
}
