package testenv

import (
	"context"
	"errors"
	"net/url"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
)

// MongoDBVar holds the URL of a server to use instead of starting the mongod on
// the PATH. Its user must be allowed to create databases, and its
// ttlMonitorSleepSecs must be 1.
const MongoDBVar = "ERRAND_TEST_MONGODB"

var mongoServer = shareServer(MongoDBVar, func() (string, error) {
	mongod, err := exec.LookPath("mongod")
	if err != nil {
		return "", errNoServer
	}
	return server{
		name: "mongodb", programs: []string{mongod}, stopSignal: "KILL",
		script: `"$1" --dbpath . --bind_ip "$0/mongo.sock" --nounixsocket --wiredTigerCacheSizeGB 0.25 \
			--setParameter ttlMonitorSleepSecs=1 &`,
		address: func(dir string) string { return "mongodb://" + url.PathEscape(dir+"/mongo.sock") },
		ping: func(address string) error {
			client, err := mongo.Connect(options.Client().ApplyURI(address).SetServerSelectionTimeout(time.Second / 4))
			if err != nil {
				return err
			}
			return errors.Join(client.Ping(context.Background(), nil), client.Disconnect(context.Background()))
		},
	}.start()
})

// MongoDB returns a server's URL, and an empty database there that lasts as long
// as the test. If there is no server to be had, see [Missing].
func MongoDB(t testing.TB) (string, *mongo.Database) {
	t.Helper()
	address := mongoServer(t, "MongoDB")
	client, err := mongo.Connect(options.Client().ApplyURI(address).SetTimeout(Patience))
	require.NoError(t, err)
	database := client.Database(newDatabaseName())
	t.Cleanup(func() {
		require.NoError(t, errors.Join(database.Drop(context.Background()), client.Disconnect(context.Background())))
	})
	return address, database
}
