#include "store/saga_reader.h"

#include "store/saga_json.h"

#include <QJsonDocument>

namespace parma {

void SagaReader::add(const QByteArray& body) {
    constexpr qsizetype batchBytes = 256 * 1024;
    if (!m_history) {
        const QJsonObject opening = QJsonDocument::fromJson(body).object();
        m_format = opening["format"].toInt(1);
        if (!opening.contains("format"))
            m_upgrade.emplace(opening);
        m_history.emplace(decodeOpening(opening));
    } else if (m_upgrade) {
        m_history->push(
            decodeStep(m_upgrade->upgraded(QJsonDocument::fromJson(body).object()), m_format));
    } else {
        m_bodies << body;
        m_bytes += body.size();
        if (m_bytes > batchBytes)
            startBatch();
        if (m_batches.size() > std::thread::hardware_concurrency() + 1)
            endBatch();
    }
}

void SagaReader::startBatch() {
    m_bytes = 0;
    m_batches.push_back(
        std::async(std::launch::async, [bodies = std::exchange(m_bodies, {}), format = m_format] {
            Batch batch;
            try {
                for (const QByteArray& body : bodies)
                    batch.steps << StepRow(QJsonDocument::fromJson(body).object(), format);
            } catch (...) {
                batch.error = std::current_exception(); // the steps before it are still sound
            }
            return batch;
        }));
}

void SagaReader::endBatch() {
    Batch batch = m_batches.front().get();
    m_batches.pop_front();
    for (StepRow& row : batch.steps)
        m_history->push(row.take(m_history->line()));
    if (batch.error)
        std::rethrow_exception(batch.error);
}

void SagaReader::finish() {
    if (!m_bodies.isEmpty())
        startBatch();
    while (!m_batches.empty())
        endBatch();
}

History SagaReader::take(int inForce) {
    m_history->moveTo(inForce);
    return std::move(*m_history);
}

} // namespace parma
