#include "store/disk.h"
#include "store/kept_saga.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// A saga, its copies and its spare, from one run to the next.
class KeptSagaTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    DataFolder m_data;
    QString m_live;
    QStringList m_news;

    QString at(const QString& name) const { return m_root->filePath(name); }
    QString copyAs(const QString& name) const {
        return test::written(at(name), test::contentsOf(m_live));
    }
    static void play(KeptSaga& saga, History& history, int steps) {
        for (; steps > 0; --steps) {
            test::perform(history, EndRound{});
            saga.store(history);
        }
    }
    /// The last `missed` steps reach only the spare. The saga is never closed.
    void playAndCrash(int steps, int missed = 0) {
        History history;
        KeptSaga saga(m_data, m_live, history);
        play(saga, history, steps - missed);
        const auto permissions = QFile::permissions(m_live);
        QFile::setPermissions(m_live, QFile::ReadOwner);
        play(saga, history, missed);
        QFile::setPermissions(m_live, permissions);
    }
    /// Opens and closes it, and returns the steps in force.
    int look(const QString& path) {
        History history;
        KeptSaga saga(m_data, path, history);
        m_news = saga.takeNews();
        saga.close(history);
        return history.inForce();
    }
    void moveElsewhereTo(int inForce) const {
        History history;
        SagaFile file(copyAs("theirs"), history);
        history.moveTo(inForce);
        file.store(history);
        renameDurably(file.path(), m_live);
    }
    QStringList sagas() const { return QDir(m_root->path()).entryList({"*.parma"}); }

private slots:
    void init() {
        m_data = {m_root.emplace().filePath("data")};
        m_live = at("live.parma");
        const SagaFile file(m_live, History(), SagaFile::Existing::Refuse);
    }

    void aCopyLeavesTheSpareToTheSagaThatMoved() {
        const QString archive = copyAs("archive.parma");
        const QByteArray before = test::contentsOf(archive);
        playAndCrash(3, 3); // so the copy is the same as the saga's own file, byte for byte
        QVERIFY(QFile::rename(m_live, at("moved.parma")));
        QCOMPARE(look(archive), 0);
        QCOMPARE(test::contentsOf(archive), before);
        QVERIFY(m_news.join(' ').contains(QDir::toNativeSeparators(m_data.spares())));
        QCOMPARE(look(at("moved.parma")), 3);
        QCOMPARE(sagas(), (QStringList{"archive.parma", "moved.parma"}));
    }

    void anotherSagaInItsPlaceGainsNothing() {
        playAndCrash(2);
        { const SagaFile other(m_live, History(), SagaFile::Existing::Replace); }
        QCOMPARE(look(m_live), 0);
        QCOMPARE(sagas().size(), 2);
    }

    void lookingAtAnOldFormatChangesNoByte() {
        const QByteArray frozen = test::contentsOf(test::dataPath("data/format-2.parma"));
        QVERIFY(look(test::written(at("old.parma"), frozen)) > 0);
        QCOMPARE(test::contentsOf(at("old.parma")), frozen);
    }

    void aCopyKeepsBackupsOfItsOwn() {
        History history;
        KeptSaga saga(m_data, m_live, history);
        play(saga, history, 1);
        saga.backUp(history);
        saga.saveAs(at("copy.parma"), history);
        for (int count = 0; count < Backups::kept + 2; ++count) {
            play(saga, history, 1);
            saga.backUp(history);
        }
        const auto backupsAt = [&](const QString& path) {
            return m_data.backups().of(saga.identity(), path);
        };
        QCOMPARE(backupsAt(m_live).size(), 1);
        QCOMPARE(readSaga(backupsAt(m_live).first().filePath()).inForce(), 1);
        QCOMPARE(backupsAt(saga.path()).size(), Backups::kept);
        QVERIFY(QFile::rename(m_live, at("renamed.parma")));
        QCOMPARE(backupsAt(at("renamed.parma")).size(), 1);
    }

    void stepsUndoneElsewhereStayUndoneAfterACrash() {
        playAndCrash(4);
        moveElsewhereTo(2);
        const QByteArray theirs = test::contentsOf(m_live);
        QCOMPARE(look(m_live), 2);
        QCOMPARE(test::contentsOf(m_live), theirs);
        QCOMPARE(sagas(), QStringList{"live.parma"});
    }

    void stepsPlayedOnFromWhatWasUndoneElsewhereAreKeptBeside() {
        playAndCrash(5, 1);
        moveElsewhereTo(2);
        QCOMPARE(look(m_live), 2);
        QCOMPARE(readSaga(at(sagas().first())).inForce(), 5);
    }

    void anUndoThatOnlyTheSpareTookIsKept() {
        {
            History history;
            KeptSaga saga(m_data, m_live, history);
            play(saga, history, 3);
            QFile::setPermissions(m_live, QFile::ReadOwner);
            history.moveTo(1);
            saga.store(history);
        }
        QFile::setPermissions(m_live, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(look(m_live), 1);
    }

    void anOpenWindowFollowsAnUndoMadeElsewhere() {
        History history;
        KeptSaga saga(m_data, m_live, history);
        play(saga, history, 3);
        moveElsewhereTo(1);
        QCOMPARE(saga.catchUp(history, SagaLock::Holder::Respect).value_or(history).inForce(), 1);
        QCOMPARE(readSaga(m_live).inForce(), 1);
    }
};

PARMA_SUITE(KeptSagaTest)
#include "kept_saga_test.moc"
