#pragma once

#include "play/history.h"
#include "store/format_one.h"
#include "store/step_row.h"

#include <deque>
#include <future>

namespace parma {

/// Builds a history from the rows of any format. Steps are decoded in batches, on every core.
/// Both add() and finish() throw an InputError, or a Refusal if an event names what is not there.
class SagaReader {
public:
    void add(const QByteArray& body);
    /// Takes in every row that was added.
    void finish();

    /// How many rows are in the history. After an error, that is the number of the one at fault.
    qsizetype rows() const { return m_history ? m_history->steps().size() + 1 : 0; }
    History take(int inForce);

private:
    struct Batch {
        QList<StepRow> steps;
        std::exception_ptr error;
    };

    void startBatch();
    void endBatch();

    std::optional<History> m_history;
    std::optional<FormatOneUpgrade> m_upgrade;
    int m_format = 1;
    QByteArrayList m_bodies;
    qsizetype m_bytes = 0;
    std::deque<std::future<Batch>> m_batches;
};

} // namespace parma
